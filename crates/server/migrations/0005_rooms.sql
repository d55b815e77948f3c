CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    version BIGINT NOT NULL,
    -- The game time at which it must next be looked at.
    deadline BIGINT NOT NULL,
    -- Whether its next round waits for a node to work out the odds.
    needs_odds BIGINT NOT NULL,
    -- All of it, as JSON.
    state TEXT NOT NULL
);
CREATE INDEX rooms_by_deadline ON rooms (deadline);
CREATE INDEX rooms_needing_odds ON rooms (deadline) WHERE needs_odds = 1;

-- Each room's host, and everyone who has joined it.
CREATE TABLE room_players (player TEXT NOT NULL, room TEXT NOT NULL, PRIMARY KEY (player, room));
CREATE INDEX room_players_by_room ON room_players (room);
