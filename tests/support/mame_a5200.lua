-- MAME's side of mame_a5200.py, which defines SETTINGS in front of this.
local machine = manager.machine
local ports = machine.ioport.ports
local memory = machine.devices[":maincpu"].spaces["program"]

local buttons = {FIRE = ports[":djoy_b"]:field(0x01), TOP = ports[":djoy_b"]:field(0x10)}
for row, names in ipairs({"- HASH 0 STAR", "RESET 9 8 7", "PAUSE 6 5 4", "START 3 2 1"}) do
  local bit = 0
  for name in names:gmatch("%S+") do
    if name ~= "-" then buttons[name] = ports[":keypad." .. row - 1]:field(1 << bit) end
    bit = bit + 1
  end
end
local directions = {LEFT = {1, -1}, RIGHT = {1, 1}, UP = {2, -1}, DOWN = {2, 1}}
local held, finished = "", false

frame = 0
function peek(address) return memory:read_u8(address) end
function hold(keys) held = keys end
function finish() finished = true end

local function set_controller()
  local names, push = held, {0, 0}
  for _, press in ipairs(SETTINGS.keys) do
    local first, keys, count = table.unpack(press)
    if frame >= first and frame < first + count then names = names .. "+" .. keys end
  end
  for _, button in pairs(buttons) do button:set_value(0) end
  for name in names:gmatch("[^+]+") do
    if directions[name] then
      local axis, sign = table.unpack(directions[name])
      push[axis] = math.max(-1, math.min(1, push[axis] + sign))
    else
      assert(buttons[name], "the controller has no " .. name):set_value(1)
    end
  end
  for axis = 1, 2 do
    ports[":analog_" .. axis - 1]:field(0xff):set_value(SETTINGS.stick[push[axis] + 2])
  end
end

local function listed(frames)
  for _, each in ipairs(frames) do
    if each == frame then return true end
  end
end

local function dump(name)
  assert(io.open(name, "wb")):write(memory:read_range(0, 0x3fff, 8)):close()
end

-- MAME 0.251 often crashes in its own shutdown after a script, so this leaves directly.
local function guarded(action)
  local ok, message = pcall(action)
  if not ok then
    print(message)
    os.exit(1)
  end
end

local player
guarded(function()
  local ram = assert(io.open("power-on.bin", "rb")):read("a")
  for address = 0, #ram - 1 do memory:write_u8(address, ram:byte(address + 1)) end
  player = assert(loadfile("player.lua", "t", _ENV))
  set_controller()
end)

emu.register_frame_done(function()
  guarded(function()
    frame = frame + 1
    player()
    set_controller()
    finished = finished or frame >= SETTINGS.frames
    if listed(SETTINGS.pngs) then machine.screens[":screen"]:snapshot(frame .. ".png") end
    if listed(SETTINGS.dumps) or finished then dump(frame .. ".ram") end
    if finished then os.exit(0) end
  end)
end)
