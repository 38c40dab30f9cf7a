// Parameters that come with the library. Every material has the common ones; it gains one of
// the others by using it, or by calling a function that does.

#common tint cutoff motion_map motion_strength motion_flip_green

#group Colour
#param color tint #ffffff "Multiplies colour and alpha."
#param float cutoff 0.5 range 0 1 "Under cutout, alpha from here up is solid and the rest is gone."

#group Motion vectors
#param map motion_map #808000 "A sheet laid out like the main one. Red and green hold the move to the next frame."
#param float motion_strength 0.25 range 0 1 "The largest move that the map can hold, in frame sizes."
#param bool motion_flip_green false "For maps in which more green means up."

#group Light
#param vec3 light_direction -0.5,0.6,0.8 range -1 1 "Points to the light: x right, y up, z toward the viewer."
#param color light_color #ffffff "The light's colour."
#param color ambient #404040 "Light that comes from everywhere."
#param vec3 light_position 0,0,48 range -512 1024 "A point light's place in canvas pixels; z is its height toward the viewer."
#param float light_range 0 range 0 2048 with light_position 256 "How far the point light reaches, in pixels. 0 uses the direction instead."

#group Fog
#param color fog_color #8090a8 "The fog's colour."
#param float fog 0 range 0 1 "How much fog covers everything evenly."
#param float fog_start 0 range -500 500 "The depth at which the fog starts to thicken."
#param float fog_end 0 range -500 1000 "The depth at which nothing but fog is left. Not past fog_start, depth adds none."
