-- A player may be signed in on several devices. SQLite cannot drop a column that is unique.
CREATE TABLE tokens (
    -- SHA-256 of the token, which is never stored.
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player);
INSERT INTO tokens SELECT token_hash, id FROM players;

ALTER TABLE players RENAME TO old_players;
CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, created BIGINT NOT NULL);
INSERT INTO players SELECT id, name, created FROM old_players;
DROP TABLE old_players;

CREATE TABLE accounts (
    player TEXT PRIMARY KEY,
    -- Two names that could pass for one another agree in one of these.
    name_key TEXT NOT NULL UNIQUE,
    name_shape TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    is_banned BIGINT NOT NULL
);

-- A seat knows enough of its game for a list to be read from one index.
ALTER TABLE seats ADD COLUMN is_public BIGINT NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN ended BIGINT;
UPDATE seats SET ended = 0 WHERE game IN (SELECT id FROM games WHERE is_open = 0);
ALTER TABLE games DROP COLUMN is_open;
CREATE INDEX open_seats ON seats (player) WHERE ended IS NULL;
CREATE INDEX live_seats ON seats (game) WHERE ended IS NULL AND is_public = 1;
CREATE INDEX public_seats ON seats (player, ended) WHERE is_public = 1;

CREATE TABLE ratings (
    player TEXT NOT NULL,
    kind TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    is_settled BIGINT NOT NULL,
    rated_at BIGINT NOT NULL,
    PRIMARY KEY (player, kind)
);
CREATE INDEX leaders ON ratings (kind, is_settled, rating);

-- A rating, after each game that counted.
CREATE TABLE rating_steps (
    player TEXT NOT NULL,
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    rival TEXT NOT NULL,
    rated_at BIGINT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (player, kind, number)
);

CREATE TABLE seekers (
    player TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    points BIGINT NOT NULL,
    -- From when they may be paired, and when they last asked.
    since BIGINT NOT NULL,
    seen BIGINT NOT NULL
);

CREATE TABLE desertions (player TEXT NOT NULL, deserted BIGINT NOT NULL);
CREATE INDEX desertions_by_player ON desertions (player);

CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    beat BIGINT NOT NULL,
    -- When the service last came back from a fault.
    resumed BIGINT NOT NULL
);

-- What each commit has to tell the other nodes, as JSON.
CREATE TABLE news (number BIGINT PRIMARY KEY, node TEXT NOT NULL, items TEXT NOT NULL);
