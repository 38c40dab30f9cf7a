-- Draws the effect {{name}}, exported from Zoetrope. README.md shows how to use it.

local folder = (...):gsub("%.", "/"):match("^(.*/)") or ""

local Effect = {width = {{width}}, height = {{height}} }
Effect.__index = Effect

local QUADS = {{quads}}
local TABLE_WIDTH = 1024
-- Added to every count of cycles, so that each frame starts on time despite rounding.
local NUDGE = 1e-7

local IMAGES = {
    {{images}}
}

local TABLES -- At the end of the file.
local shader, mesh -- Shared by all effects.

local function newTable(numbers)
    local texels = #numbers / 4
    local data = love.image.newImageData(TABLE_WIDTH, math.floor(texels / TABLE_WIDTH) + 1, "rgba32f")
    for i = 0, texels - 1 do
        data:setPixel(i % TABLE_WIDTH, math.floor(i / TABLE_WIDTH), unpack(numbers, 4 * i + 1, 4 * i + 4))
    end
    local image = love.graphics.newImage(data)
    image:setFilter("nearest")
    return image
end

-- The shader places every corner itself, from the numbers of its quad and of the corner.
local function newMesh()
    local corners, order = {}, {}
    for quad = 0, QUADS - 1 do
        for corner = 0, 3 do table.insert(corners, {quad, corner}) end
        for _, corner in ipairs({1, 3, 2, 2, 3, 4}) do table.insert(order, 4 * quad + corner) end
    end
    local quads = love.graphics.newMesh(corners, "triangles", "static")
    quads:setVertexMap(order)
    return quads
end

local function send(name, value)
    if shader:hasUniform(name) then shader:send(name, value) end
end

local function load()
    shader = love.graphics.newShader(folder .. "{{name}}.frag", folder .. "{{name}}.vert")
    mesh = QUADS > 0 and newMesh()
    for name, file in pairs(IMAGES) do
        local image = love.graphics.newImage(folder .. file, {linear = true})
        image:setFilter("linear")
        image:setWrap("repeat")
        send(name, image)
    end
    for name, numbers in pairs(TABLES) do send(name, newTable(numbers)) end
end

-- Wraps the count before it becomes a 32-bit float, so that it stays exact in long runs.
local function readClock(clock, seconds)
    local cycles = seconds * clock.rate + NUDGE
    if clock.rest then cycles = cycles >= 1 and clock.rest + NUDGE or math.max(cycles, 0) end
    return clock.wrap and {math.floor(cycles) % clock.wrap, cycles % 1} or cycles % 1
end

function Effect.new()
    if not shader then load() end
    return setmetatable({
        time = {{start}},
        values = {
            {{values}}
        },
        -- Rates are in cycles a second.
        clocks = {
            {{clocks}}
        },
    }, Effect)
end

function Effect:update(dt)
    self.time = self.time + dt
end

-- Takes what love.graphics.draw takes after the image: x, y, angle, scale and origin.
function Effect:draw(...)
    if not mesh then return end
    for name, value in pairs(self.values) do send(name, value) end
    for name, clock in pairs(self.clocks) do send(name, readClock(clock, self.time)) end
    love.graphics.push("all")
    love.graphics.setShader(shader)
    love.graphics.setBlendMode("{{blend}}", "premultiplied")
    love.graphics.draw(mesh, ...)
    love.graphics.pop()
end

-- Frames and paths, as the shader reads them: one texel a line.
TABLES = {
    {{tables}}
}

return Effect
