-- Shows the effect as large as fits the window. Space pauses, R restarts and Escape quits.

local Effect = require("{{name}}_effect")
local effect
local paused = false

function love.load()
    love.window.updateMode(800, 600, {resizable = true})
    love.window.setTitle({{title}})
    love.graphics.setBackgroundColor({{background}})
    effect = Effect.new()
end

function love.update(dt)
    if not paused then effect:update(dt) end
end

function love.draw()
    local width, height = love.graphics.getDimensions()
    local zoom = math.min(width / Effect.width, height / Effect.height)
    if zoom > 1 then zoom = math.floor(zoom) end
    local x, y = (width - zoom * Effect.width) / 2, (height - zoom * Effect.height) / 2
    effect:draw(math.floor(x), math.floor(y), 0, zoom)
end

function love.keypressed(key)
    if key == "space" then paused = not paused end
    if key == "r" then effect.time = 0 end
    if key == "escape" then love.event.quit() end
end
