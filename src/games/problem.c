#include "games/problem.h"

static void
problem_free (gpointer problem)
{
    g_free (((Problem *) problem)->message);
    g_free (problem);
}

GPtrArray *
problems_new (void)
{
    return g_ptr_array_new_with_free_func (problem_free);
}

Problem *
problems_add (GPtrArray *problems, Severity severity, const char *code, Cell cell,
              const char *format, ...)
{
    Problem *problem = g_new (Problem, 1);
    va_list arguments;

    va_start (arguments, format);
    *problem = (Problem){ severity, code, g_strdup_vprintf (format, arguments), cell };
    va_end (arguments);
    g_ptr_array_add (problems, problem);
    return problem;
}
