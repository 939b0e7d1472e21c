/* Breaks a designer's text into lines and pages. The breaks suit every machine at once, so that a
 * conversation takes the same presses on each, and one replay plays on all. */
#pragma once

#include "project/project.h"

#define LINE_COLUMNS 30 /* on the ZX81 */
#define LINE_PIXELS 152 /* on the 5200 */
#define SPEECH_LINES 3
#define ANSWER_COLUMNS 11 /* for the word for yes, or for no */
#define ANSWER_PIXELS 56

/* Returns the lines, of which any may be empty. */
GPtrArray *paging_wrap (const Project *project, const char *text);

/* Returns the pages of a speech, each with its lines joined by newlines. A blank line in @text
 * starts a new page. */
GPtrArray *paging_split_speech (const Project *project, const char *text);

/* @line in the characters that @art has. Each space stays. */
char *paging_spell (const char *line, ArtSet art);

/* How wide @line is with that art, in columns or pixels. */
int paging_measure (const Project *project, const char *line, ArtSet art);

/* As much of @line, spelled, as is no wider than @width. */
char *paging_cut (const Project *project, const char *line, ArtSet art, int width);

/* Puts spaces before @line, to centre it between a page's margins. */
char *paging_centre (const Project *project, const char *line, ArtSet art);

/* The first character of @text that @art can show only as a question mark, or 0. */
gunichar paging_find_unshowable (const char *text, ArtSet art);
