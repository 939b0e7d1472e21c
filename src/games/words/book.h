/* All the text of an exported game: the pages of its world, and then those of its story screens. */
#pragma once

#include "games/engines/engine.h"
#include "games/words/stories.h"

/* The optional parts that every engine has first. */
extern const PartKind text_part, story_part;

typedef struct {
    GByteArray *codes; /* packed, as machines/text-codes.h says */
    GByteArray *pairs;
    GArray *screens;   /* of StoryScreen */
    guint first_story; /* the page of the first of those */
} Book;

/* Returns NULL if the game has no text. @code_of gives the code for a character of @art's font. */
Book *book_new (const Project *project, const EngineOptions *options, ArtSet art,
                guint8 (*code_of) (gunichar character));
void book_free (Book *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Book, book_free)

/* Appends the list of story screens to a @program that is loaded at @origin, after their pictures.
 * @append_picture is also called for -1, which is no picture. Returns the list's address. */
guint16 book_append_stories (const Book *book, const Project *project, guint16 origin,
                             void (*append_picture) (const Project *project, int sheet,
                                                     GByteArray *program),
                             GByteArray *program);

/* Fails if a game of these @levels has more pages than an engine can number. */
gboolean book_check_length (const Project *project, const Playlist *levels, GError **error);
