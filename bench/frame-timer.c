/* Preloaded into the editor, this writes the microseconds from each before-paint to its
 * after-paint to the file $FRAME_TIMER_LOG. The editor itself needs to know nothing of being timed.
 */
#include <gtk/gtk.h>

static FILE *log_file;
static gint64 began_us;

static gboolean
before_paint_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
    began_us = g_get_monotonic_time ();
    return TRUE;
}

static gboolean
after_paint_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
    fprintf (log_file, "%" G_GINT64_FORMAT "\n", g_get_monotonic_time () - began_us);
    return TRUE;
}

static void
watch (gpointer class, const char *signal, GSignalEmissionHook hook)
{
    g_signal_add_emission_hook (g_signal_lookup (signal, G_TYPE_FROM_CLASS (class)), 0, hook, NULL,
                                NULL);
}

__attribute__ ((constructor)) static void
start (void)
{
    gpointer class = g_type_class_ref (GDK_TYPE_FRAME_CLOCK);

    log_file = fopen (g_getenv ("FRAME_TIMER_LOG"), "w");
    g_assert (log_file);
    setlinebuf (log_file);
    watch (class, "before-paint", before_paint_cb);
    watch (class, "after-paint", after_paint_cb);
}
