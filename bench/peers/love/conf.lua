function love.conf(settings)
    settings.window.width, settings.window.height = 1280, 720
    settings.window.vsync = 0
    -- As the wiki advises, modules that are not used stay off.
    for _, module in ipairs({"audio", "sound", "joystick", "physics", "video", "touch", "thread"}) do
        settings.modules[module] = false
    end
end
