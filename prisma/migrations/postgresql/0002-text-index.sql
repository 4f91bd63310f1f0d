-- The text index of events, which server/search/ writes. Prisma's schema cannot state it.
-- Words arrive folded and set apart by spaces, so no parser or dictionary has a say. The first two
-- columns are named as in SQLite's table, so that one statement writes either.
CREATE TABLE "EventText" (
    rowid BIGINT PRIMARY KEY,
    words TEXT NOT NULL,
    lexemes TSVECTOR GENERATED ALWAYS AS (array_to_tsvector(string_to_array(words, ' '))) STORED
);

CREATE INDEX "EventText_lexemes_idx" ON "EventText" USING GIN (lexemes);
