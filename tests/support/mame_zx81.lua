-- MAME's side of mame_zx81.py, which puts the upper-case settings in front of this.
local VERSN, E_LINE = 0x4009, 0x4014
local ROWS = {
  "SHIFT Z X C V", "A S D F G", "Q W E R T", "1 2 3 4 5",
  "0 9 8 7 6", "P O I U Y", "ENTER L K J H", "SPACE PERIOD M N B",
}

local machine = manager.machine
local memory = machine.devices[":maincpu"].spaces["program"]
local tape = machine.cassettes[":cassette"]
local fields, held_by_player, player, tap = {}, "", nil, nil
local since_power_on, since_tape_end, next_address = 0, 0, VERSN
local loaded, finished, over = false, false, false

for row, names in ipairs(ROWS) do
  local mask = 1
  for name in names:gmatch("%S+") do
    fields[name] = machine.ioport.ports[":ROW" .. row - 1]:field(mask)
    mask = mask * 2
  end
end

function peek(address) return memory:read_u8(address) end
function hold(keys) held_by_player = keys end
function finish() finished = true end

local function save(name, data)
  local file = assert(io.open(name, "wb"))
  file:write(data)
  file:close()
end

local function save_ram() save(frame .. ".ram", memory:read_range(0x4000, 0x7fff, 8)) end

local pressed

local function press_keys(script, now)
  local keys = held_by_player
  for _, press in ipairs(script) do
    if now >= press[1] and now < press[1] + press[3] then keys = keys .. "+" .. press[2] end
  end
  if keys == pressed then return end
  pressed = keys
  for _, field in pairs(fields) do field:clear_value() end
  for name in keys:gmatch("[^+]+") do assert(fields[name], "no key " .. name):set_value(1) end
end

-- Whatever the firmware, a load fills memory in order from VERSN up to E_LINE.
local function watch_load(address)
  if loaded or address ~= next_address then return end
  next_address = next_address + 1
  loaded = next_address > E_LINE + 2 and next_address == memory:read_u16(E_LINE)
end

local function loading_frame()
  since_power_on = since_power_on + 1
  press_keys(TYPING, since_power_on)
  if since_power_on == PLAY_FRAME then
    tap = memory:install_write_tap(VERSN, 0xbfff, "load", watch_load)
    tape:play()
  elseif tap and (not tape.is_playing or tape.position >= tape.length) then
    since_tape_end = since_tape_end + 1
    assert(since_tape_end < 50, "the tape ended after " .. next_address - VERSN .. " bytes")
  end
end

local function running_frame()
  if not player then
    tap:remove()
    player, frame = assert(loadfile("player.lua", "t", _ENV)), -1
  end
  frame = frame + 1
  player()
  press_keys(KEYS, frame)
  for _, wanted in ipairs(DUMPS) do
    if wanted == frame then save_ram() end
  end
  for _, wanted in ipairs(PNGS) do
    if wanted == frame then machine.screens[":screen"]:snapshot(frame .. ".png") end
  end
  if finished or frame == LAST_FRAME then
    save_ram()
    save("last", frame)
    over = true
  end
end

if HZ == 60 then machine.ioport.ports[":CONFIG"]:field(0x40).user_value = 0 end

emu.register_frame(function()
  if over then return end
  local ok, message = pcall(loaded and running_frame or loading_frame)
  if not ok then print(message) end
  over = over or not ok
  if over then machine:exit() end
end)
