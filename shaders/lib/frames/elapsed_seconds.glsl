// @node Time: Time
// @also seconds clock
// @out seconds

// Seconds since the start, wrapped at 3600. A `speed` parameter loops seamlessly; this does not.
float elapsedSeconds() {
    return u_clock.x + u_clock.y;
}
