; SPDX-License-Identifier: MIT-0
; The rulebook's constants, its ScrollerState laid out exactly as in rules.h, and the rest of the
; memory above the tape. No code.

COLUMNS                 equ 7
N_TILES                 equ 32
MAX_ENEMIES             equ 6
MAX_BULLETS             equ 6
MAX_SHOTS               equ 3
CHECKPOINT_ROWS         equ 32
FIRST_SCREEN_ROWS       equ 7
KEPT_ROWS               equ 8
ROW_SIZE                equ COLUMNS + 1         ; its tiles, then its crash bits

; In characters.
TILE_COLUMNS            equ 4
TILE_ROWS               equ 3
SPRITE_CHARACTERS       equ 3
FIELD_COLUMNS           equ COLUMNS * TILE_COLUMNS
FIELD_ROWS              equ 19

; In quarters of a character.
CHARACTER_SIZE          equ 4
TILE_WIDTH              equ TILE_COLUMNS * CHARACTER_SIZE
TILE_HEIGHT             equ TILE_ROWS * CHARACTER_SIZE
SPRITE_SIZE             equ SPRITE_CHARACTERS * CHARACTER_SIZE
MIDDLE                  equ SPRITE_SIZE / 2
FIELD_LEFT              equ 16
FIELD_TOP               equ 16
FIELD_RIGHT             equ FIELD_LEFT + FIELD_COLUMNS * CHARACTER_SIZE
FIELD_BOTTOM            equ FIELD_TOP + FIELD_ROWS * CHARACTER_SIZE
HIDDEN_TOP              equ FIELD_TOP - TILE_HEIGHT
LAST_X                  equ FIELD_RIGHT - SPRITE_SIZE
LAST_Y                  equ FIELD_BOTTOM - SPRITE_SIZE
LAST_FIRING_Y           equ LAST_Y - 2 * CHARACTER_SIZE
SHIP_START_X            equ FIELD_LEFT + 12 * CHARACTER_SIZE
SHIP_START_Y            equ LAST_Y - CHARACTER_SIZE
SCROLL_SPEED            equ 2
SHIP_SPEED              equ CHARACTER_SIZE
SHOT_SPEED              equ 8
BULLET_SPEED            equ 3
SPREAD_SPEED            equ 2
FLYER_LEAVING_SPEED     equ 4
BULLET_REACH            equ 3
FLYER_REACH             equ 7

EXPLOSION_TICKS         equ 6
SHIELD_TICKS            equ 30
SHIP_RELOAD_TICKS       equ 3
FLASH_TICKS             equ 2
FLYER_LIFE_TICKS        equ 200
POINTS_STAGE            equ 40                  ; in units of 50

; Of a tick's input, and of a path's step.
LEFT_BIT                equ 0
RIGHT_BIT               equ 1
UP_BIT                  equ 2
DOWN_BIT                equ 3
FIRE_BIT                equ 4
PATH_END_BIT            equ 7

STAGE_SIZE              equ 2
STAGE_MAP               equ 4
MAP_COUNT               equ 07h
MAP_SPAWN               equ 07h
WALK_SKIP               equ 80h

HABITAT_GROUND          equ 1
HABITAT_BOSS            equ 2
WEAPON_AIMED            equ 2
ENEMY_ABSENT            equ 0
ENEMY_ALIVE             equ 1
ENEMY_EXPLODING         equ 2

; The terrain as characters: a ring like `rows`, in the opposite order so that it reads downwards.
; The tape must end below first_page. Only its own display file, which is given up at once, can
; then reach the shadow.
SHADOW_ROW_SIZE         equ TILE_ROWS * FIELD_COLUMNS
shadow                  equ first_page - KEPT_ROWS * SHADOW_ROW_SIZE

; The state lies within one 256-byte page.
PLACE_SIZE              equ 8
scroller                equ first_page + PAGE_SIZE
checkpoint              equ scroller
next_checkpoint         equ checkpoint + PLACE_SIZE
place                   equ next_checkpoint + PLACE_SIZE
place_map               equ place + 2           ; after the row
place_walk              equ place + 4
walk_skip               equ place + 6
rows_beyond             equ place + 7
points                  equ place + PLACE_SIZE
rows                    equ points + 2
newest_row              equ rows + KEPT_ROWS * ROW_SIZE
newest_top              equ newest_row + 1
ship_x                  equ newest_top + 1
ship_y                  equ ship_x + 1
shield                  equ ship_y + 1
reload                  equ shield + 1
enemies                 equ reload + 1
shot_x                  equ enemies + 10 * MAX_ENEMIES
shot_y                  equ shot_x + MAX_SHOTS
bullets                 equ shot_y + MAX_SHOTS
n_bosses                equ bullets + 4 * MAX_BULLETS
outcome                 equ n_bosses + 1
scroller_end            equ outcome + 1         ; a machine with no sound keeps no events

; From `enemies` plus an enemy's number.
ENEMY_STATE             equ 0
ENEMY_TYPE              equ MAX_ENEMIES
ENEMY_X                 equ 2 * MAX_ENEMIES
ENEMY_Y                 equ 3 * MAX_ENEMIES
ENEMY_HIT_POINTS        equ 4 * MAX_ENEMIES
ENEMY_TIMER             equ 5 * MAX_ENEMIES
ENEMY_AGE               equ 6 * MAX_ENEMIES
ENEMY_TRAVEL            equ 7 * MAX_ENEMIES
ENEMY_MIRRORED          equ 8 * MAX_ENEMIES
ENEMY_FLASH             equ 9 * MAX_ENEMIES

; From `bullets` plus a bullet's number.
BULLET_X                equ 0
BULLET_Y                equ MAX_BULLETS
BULLET_DX               equ 2 * MAX_BULLETS
BULLET_DY               equ 3 * MAX_BULLETS

; The rules' scratch: a copy of the definition of the enemy whose turn it is.
TYPE_SIZE               equ 8
type_habitat            equ second_page + PAGE_SIZE
type_hit_points         equ type_habitat + 1
type_score              equ type_habitat + 2
type_weapon             equ type_habitat + 3
type_reload_ticks       equ type_habitat + 4
type_speed              equ type_habitat + 5
type_path               equ type_habitat + 6    ; word
any_enemies             equ type_habitat + TYPE_SIZE
rules_scratch_end       equ any_enemies + 1

; Sets carry if A is from `least` up to but not including `limit`. Clobbers: A.
within macro least, limit
        sub least
        cp +(limit) - (least)
        endm
