//! `sqlx::migrate!` cannot tell Cargo that a migration has been added.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
