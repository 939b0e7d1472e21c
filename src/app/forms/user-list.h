/* The things, members of collections and rooms that refer to one record. A click goes to one,
 * through the action "win.edit-record". The list is hidden while it is empty. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (UserList, user_list, TILESPOOL, USER_LIST, Pane)

/* Call again whenever the project changes. */
void user_list_show (UserList *self, Id id);
