//! Moving a guest's games to another browser.
//!
//! The games go to whoever presents the code, and the guest is deleted. Nothing goes the other way, so a
//! link from a stranger can take nothing from the one who opens it.

use protocol::{ApiError, TransferCode, TransferError};

use super::{Accounts, merge_guest};
use crate::{
    Error, Player,
    database::{Transaction, Transfer},
    secrets,
    time::HOUR,
};

const CODE_LIFETIME: u64 = HOUR;

impl Accounts {
    /// Makes a code, in place of any that the guest has.
    pub async fn offer_transfer(&self, guest: &Player) -> Result<TransferCode, Error> {
        if guest.has_account() {
            return Err(ApiError::SignedIn.into());
        }
        let (code, guest) = (secrets::transfer_code(), guest.id.clone());
        let (hash, expires) = (secrets::hash_code(&code), self.cluster.now() + CODE_LIFETIME);
        let add =
            move |tx: Transaction| async move { tx.add_transfer(&hash, &guest, expires).await };
        self.database.write(add).await.map(|()| TransferCode { code })
    }

    /// Takes the games of the guest whose code this is. Asking again finishes that, if it was cut short.
    pub async fn take_transfer(&self, taker: &Player, code: &str) -> Result<(), Error> {
        taker.expect_person()?;
        let (hash, taker, now) = (secrets::hash_code(code), &taker.id, self.cluster.now());
        let owned = || (hash.clone(), taker.clone());
        let (claimed, heir) = owned();
        let claim = move |tx: Transaction| async move {
            let refusal = match tx.transfer(&claimed, &heir, now).await? {
                None => TransferError::Unknown,
                Some(Transfer::Done) => return Ok(None),
                Some(Transfer::From(guest)) if guest == heir => TransferError::OwnCode,
                Some(Transfer::From(guest)) if tx.are_opponents([&guest, &heir]).await? => {
                    TransferError::Opponents
                }
                Some(Transfer::From(guest)) => {
                    return tx.claim_transfer(&claimed, &heir).await.map(|()| Some(guest));
                }
            };
            Err(ApiError::Transfer(refusal).into())
        };
        let Some(guest) = self.database.write(claim).await? else { return Ok(()) };
        let (claimed, heir) = owned();
        let finish = move |tx: Transaction| async move {
            if let Some(Transfer::From(guest)) = tx.transfer(&claimed, &heir, now).await? {
                tx.finish_transfer(&claimed).await?;
                merge_guest(&tx, &guest, &heir).await?;
            }
            Ok(())
        };
        self.remove_player(&guest, |game, _| game.transfer_seat(&guest, taker), finish).await
    }
}
