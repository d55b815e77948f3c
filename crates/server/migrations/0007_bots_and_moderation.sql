-- A guest can be banned too.
ALTER TABLE players ADD COLUMN is_banned BIGINT NOT NULL DEFAULT 0;
UPDATE players SET is_banned = 1 WHERE id IN (SELECT player FROM accounts WHERE is_banned = 1);
ALTER TABLE accounts DROP COLUMN is_banned;

-- Whether the operator has renamed a guest, who can then give no other name.
ALTER TABLE players ADD COLUMN has_fixed_name BIGINT NOT NULL DEFAULT 0;
-- The last name that they gave for one game or room, by which the operator can find them.
ALTER TABLE players ADD COLUMN nickname TEXT NOT NULL DEFAULT '';

ALTER TABLE players ADD COLUMN is_bot BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tokens ADD COLUMN is_play_only BIGINT NOT NULL DEFAULT 0;

-- When each bot lately began a game against another.
CREATE TABLE bot_games (player TEXT NOT NULL, started BIGINT NOT NULL);
CREATE INDEX bot_games_by_player ON bot_games (player, started);

-- Each bot's latest trial and its last results, as JSON.
CREATE TABLE trials (player TEXT PRIMARY KEY, state TEXT NOT NULL);
CREATE TABLE bot_ranks (
    player TEXT PRIMARY KEY,
    mean DOUBLE PRECISION NOT NULL,
    error DOUBLE PRECISION NOT NULL,
    trials BIGINT NOT NULL
);
CREATE INDEX bot_ranks_by_mean ON bot_ranks (mean);

-- Names that players have told the operator of, until the operator acts.
CREATE TABLE reports (
    reporter TEXT NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    reported BIGINT NOT NULL,
    PRIMARY KEY (reporter, player, name)
);
CREATE INDEX reports_by_player ON reports (player);

-- What the operator has added to the filter of names.
CREATE TABLE name_rules (entry TEXT PRIMARY KEY, is_allowed BIGINT NOT NULL);
