-- Draws each exported effect at each of its times, as a game would, and saves the pictures.

function love.errorhandler(message)
    io.stderr:write(message, "\n")
    os.exit(1)
end

function love.load()
    for _, shot in ipairs(require("shots")) do
        local effect = require(shot.module).new()
        local canvas = love.graphics.newCanvas(shot.width, shot.height)
        effect.time = 0
        effect:update(shot.time)
        love.graphics.setCanvas(canvas)
        love.graphics.clear(0.2, 0.4, 0.6, 1)
        love.graphics.setColor(1, 1, 1, shot.opacity)
        effect:draw(0, 0, 0, shot.width / effect.width)
        love.graphics.setCanvas()
        local file = assert(io.open(shot.output, "wb"))
        file:write(canvas:newImageData():encode("png"):getString())
        file:close()
    end
    love.event.quit()
end
