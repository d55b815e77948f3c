-- A game knows how its players met. `is_public` now means only that it is listed.
ALTER TABLE seats ADD COLUMN origin TEXT NOT NULL DEFAULT 'invitation';
UPDATE seats SET origin = 'queue' WHERE is_public = 1;

-- Until when a request for a rematch stands, so that a player who comes back is told of it.
ALTER TABLE seats ADD COLUMN rematch_expires BIGINT;
CREATE INDEX rematch_seats ON seats (player, rematch_expires) WHERE rematch_expires IS NOT NULL;

-- A quotation mark in anything that a player typed is escaped, so these match only the fields.
DELETE FROM seats WHERE player LIKE 'departed _';
UPDATE games SET session =
    REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(session,
        '"sitters":', '"seats":'),
        '"is_public":true', '"origin":"queue"'),
        '"is_called_off":true', '"called_off":{"reason":"not_begun"}'),
        '"player":"departed 0"', '"player":null'),
        '"player":"departed 1"', '"player":null'),
        '"player":"departed 2"', '"player":null'),
        '"player":"departed 3"', '"player":null');

-- What each commit has to tell the other nodes, as JSON. A commit takes its number from the counter.
DROP TABLE news;
CREATE TABLE events (number BIGINT PRIMARY KEY, node TEXT NOT NULL, items TEXT NOT NULL);
INSERT INTO events VALUES (0, '', '[]');
CREATE TABLE event_counter (number BIGINT NOT NULL);
INSERT INTO event_counter VALUES (0);

DROP TABLE nodes;
CREATE TABLE nodes (id TEXT PRIMARY KEY, heartbeat BIGINT NOT NULL);

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
