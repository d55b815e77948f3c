-- Plain SQL, which PostgreSQL takes too. Times are milliseconds since 1970.

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    -- SHA-256 of the token, which is never stored.
    token_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    created BIGINT NOT NULL
);
CREATE INDEX players_by_age ON players (created);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    -- A change is written only over the version that it was made from.
    version BIGINT NOT NULL,
    is_open BIGINT NOT NULL,
    -- When the sweeper must next look at it.
    deadline BIGINT,
    -- The game as a browser stores it, and all that is online about it, as JSON.
    record TEXT NOT NULL,
    session TEXT NOT NULL
);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;

CREATE TABLE seats (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (player, game)
);
CREATE INDEX seats_by_game ON seats (game);

CREATE TABLE invites (
    code TEXT PRIMARY KEY,
    game TEXT NOT NULL UNIQUE
);
