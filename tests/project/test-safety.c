/* Recovery drafts and saving. Each test has a home directory of its own. */
#include "games/game.h"
#include "project/draft.h"
#include "project/save-job.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define NOBODY 65534

static gboolean
save (Document *document, const char *path)
{
    g_autoptr (SaveJob) job = save_job_new (document, path);

    save_job_prepare (job);
    save_job_write (job);
    return save_job_finish (job, document);
}

/* Its file's name is not UTF-8. */
static Document *
new_saved_document (const char *folder)
{
    g_autofree char *path = g_build_filename (folder, "caf\xE9.tilespool", NULL);
    Document *document = document_new_draft (game_new_project (game_list ()[0], "Game"), "Game");

    g_mkdir_with_parents (folder, 0700);
    g_assert_true (save (document, path));
    return document;
}

static void
set_lives (Document *document, guint lives)
{
    document_edit (document)->lives = lives;
    document_commit (document);
}

static guint
lives_in_file (const char *path)
{
    g_autoptr (Project) project = game_load_project (path, NULL);

    g_assert_nonnull (project);
    return project->lives;
}

static guint
count_abandoned (void)
{
    g_autoptr (GPtrArray) drafts = draft_claim_abandoned ();

    return drafts->len;
}

static void
test_a_draft_is_offered_once_abandoned (void)
{
    g_autoptr (Document) document = new_saved_document (g_get_home_dir ());
    Draft *draft = draft_new (document);
    g_autoptr (GPtrArray) found = NULL;
    g_autoptr (Document) recovered = NULL;

    set_lives (document, 42);
    g_assert_true (draft_write (draft, document_project (document), NULL));
    g_assert_cmpuint (lives_in_file (document_path (document)), !=, 42);
    g_assert_cmpuint (count_abandoned (), ==, 0);
    draft_unref (draft);

    found = draft_claim_abandoned ();
    g_assert_cmpuint (found->len, ==, 1);
    g_assert_cmpuint (count_abandoned (), ==, 0);
    draft = found->pdata[0];
    recovered = draft_new_document (draft, game_load_project (draft_project_path (draft), NULL));
    g_assert_true (document_is_modified (recovered));
    g_assert_true (save (recovered, NULL));
    g_assert_cmpuint (lives_in_file (document_path (document)), ==, 42);
    g_assert_false (draft_matches (draft, recovered));
}

static void
test_a_late_write_does_not_revive_a_draft (void)
{
    g_autoptr (Document) document = new_saved_document (g_get_home_dir ());
    Draft *draft = draft_new (document);

    g_assert_true (draft_write (draft, document_project (document), NULL));
    draft_discard (draft);
    g_assert_true (draft_write (draft, document_project (document), NULL));
    draft_unref (draft);
    g_assert_cmpuint (count_abandoned (), ==, 0);
}

static void
test_damaged_drafts (void)
{
    g_autoptr (Document) document = new_saved_document (g_get_home_dir ());
    Draft *draft = draft_new (document);
    g_autofree char *project = g_strdup (draft_project_path (draft));
    g_autofree char *folder = g_path_get_dirname (project);
    g_autofree char *origin = g_build_filename (folder, "origin.ini", NULL);

    g_assert_true (draft_write (draft, document_project (document), NULL));
    draft_unref (draft);
    g_file_set_contents (origin, "\xFF[", -1, NULL);
    g_assert_cmpuint (count_abandoned (), ==, 1);
    g_remove (project);
    g_assert_cmpuint (count_abandoned (), ==, 0);
    g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
}

static void
test_edits_during_a_save_stay_unsaved (void)
{
    g_autoptr (Document) document = new_saved_document (g_get_home_dir ());
    g_autoptr (SaveJob) job = NULL;

    set_lives (document, 7);
    job = save_job_new (document, NULL);
    set_lives (document, 8);
    save_job_prepare (job);
    save_job_write (job);
    g_assert_true (save_job_finish (job, document));
    g_assert_cmpuint (lives_in_file (document_path (document)), ==, 7);
    g_assert_true (document_is_modified (document));
    document_undo (document);
    g_assert_false (document_is_modified (document));
}

static void
test_only_other_peoples_changes_conflict (void)
{
    g_autoptr (Document) theirs = new_saved_document (g_get_home_dir ());
    g_autoptr (Document) ours = new_saved_document (g_get_home_dir ());
    g_autofree char *path = g_strdup (document_path (ours));

    for (guint lives = 1; lives <= 2; lives++) {
        set_lives (theirs, lives);
        g_assert_true (save (theirs, NULL));
    }
    set_lives (ours, 9);
    g_assert_false (save (ours, NULL));
    g_assert_cmpuint (lives_in_file (path), ==, 2);
    g_assert_true (save (ours, path));
    g_remove (path);
    g_assert_true (save (theirs, NULL));
}

static void
test_a_full_disk (void)
{
    g_autoptr (Document) document = new_saved_document (g_get_home_dir ());
    g_autoptr (Draft) draft = draft_new (document);
    struct rlimit usual;
    gboolean saved;
    gboolean drafted;

    set_lives (document, 9);
    (void) signal (SIGXFSZ, SIG_IGN);
    getrlimit (RLIMIT_FSIZE, &usual);
    setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 500, usual.rlim_max });
    saved = save (document, NULL);
    drafted = draft_write (draft, document_project (document), NULL);
    setrlimit (RLIMIT_FSIZE, &usual);
    g_assert_false (saved);
    g_assert_false (drafted);
    g_assert_true (document_is_modified (document));
    g_assert_cmpuint (lives_in_file (document_path (document)), !=, 9);
}

static void
test_a_read_only_folder (void)
{
    uid_t user = geteuid ();
    g_autofree char *folder = NULL;
    g_autoptr (Document) document = NULL;

    /* Permissions do not bind root. */
    g_assert_no_errno (seteuid (user == 0 ? NOBODY : user));
    folder = g_mkdtemp (g_build_filename (P_tmpdir, "tilespool-XXXXXX", NULL));
    document = new_saved_document (folder);
    g_chmod (folder, 0500);
    set_lives (document, 9);
    g_assert_false (save (document, NULL));
    g_assert_true (document_is_modified (document));
    g_assert_cmpuint (lives_in_file (document_path (document)), !=, 9);
    g_chmod (folder, 0700);
    g_remove (document_path (document));
    g_assert_no_errno (g_rmdir (folder));
    g_assert_no_errno (seteuid (user));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func ("/draft/offered-once-abandoned", test_a_draft_is_offered_once_abandoned);
    g_test_add_func ("/draft/late-write", test_a_late_write_does_not_revive_a_draft);
    g_test_add_func ("/draft/damaged", test_damaged_drafts);
    g_test_add_func ("/save/edits-meanwhile", test_edits_during_a_save_stay_unsaved);
    g_test_add_func ("/save/conflict", test_only_other_peoples_changes_conflict);
    g_test_add_func ("/save/full-disk", test_a_full_disk);
    g_test_add_func ("/save/read-only-folder", test_a_read_only_folder);
    return g_test_run ();
}
