// ChildProcess on POSIX systems.
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <optional>
#include <system_error>
#include <utility>

#include "core/text.h"
#include "platform/child_process.h"

namespace zoetrope {
namespace {

// As waitpid() gives it; nothing if that fails.
std::optional<int> waitFor(int id) {
    int status = 0;
    while (::waitpid(id, &status, 0) < 0) {
        if (errno != EINTR) return {};
    }
    return status;
}

}  // namespace

ChildProcess::~ChildProcess() {
    if (id_ > 0) {
        ::kill(id_, SIGKILL);
        waitFor(id_);
    }
    if (input_ >= 0) ::close(input_);
    if (messages_) std::fclose(messages_);
}

Result<void> ChildProcess::start(std::vector<std::string> arguments) {
    program_ = arguments.front();
    const auto cannotStart = [&](int code) {
        return fail("cannot start {}: {}", program_, std::generic_category().message(code));
    };
    // Whatever started us may have left this ignored, which discards a child's exit status.
    ::signal(SIGCHLD, SIG_DFL);
    // Unlike a pipe, a socket can be written without SIGPIPE if the program has died.
    std::array<int, 2> ends{};
    messages_ = std::tmpfile();
    if (!messages_ || ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        return cannotStart(errno);
    }
    input_ = ends[0];

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, ::fileno(messages_), STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, ::fileno(messages_), STDERR_FILENO);
    // In a group of its own it does not hear Ctrl+C, which is for us to act on.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    std::vector<char*> pointers(arguments.size() + 1);
    for (size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
    pid_t id = 0;
    const int code =
        ::posix_spawnp(&id, pointers[0], &actions, &attributes, pointers.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    if (code == ENOENT) return fail("{} is not installed, or not on PATH", program_);
    if (code != 0) return cannotStart(code);
    id_ = id;
    return {};
}

Result<void> ChildProcess::write(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = ::send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno == EINTR) continue;
        if (sent < 0) {
            TRY(finish());
            return fail("{} stopped early", program_);
        }
        bytes = bytes.subspan(sent);
    }
    return {};
}

Result<void> ChildProcess::finish() {
    ::close(std::exchange(input_, -1));
    const std::optional<int> status = waitFor(std::exchange(id_, 0));
    if (!status) return fail("cannot tell whether {} succeeded", program_);
    if (WIFSIGNALED(*status)) {
        return fail("{} was ended by a signal: {}", program_, ::strsignal(WTERMSIG(*status)));
    }
    if (WEXITSTATUS(*status) == 0) return {};
    std::array<char, 300> line{};
    if (std::fseek(messages_, 0, SEEK_SET) != 0 ||
        !std::fgets(line.data(), line.size(), messages_)) {
        return fail("{} failed with exit status {}", program_, WEXITSTATUS(*status));
    }
    return fail("{} failed: {}", program_, trim(line.data()));
}

}  // namespace zoetrope
