-- The text index of events, which server/search/ writes. Prisma's schema cannot state it.
-- Words arrive folded and set apart by spaces. It keeps neither their text nor their places.
CREATE VIRTUAL TABLE "EventText" USING fts5(
    words,
    content = '',
    contentless_delete = 1,
    detail = none,
    tokenize = "ascii tokenchars '_'"
);
