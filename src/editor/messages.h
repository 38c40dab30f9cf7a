// What the window has to tell the user. A notice fades; an error stays until it is dismissed.
#pragma once

#include <optional>
#include <vector>

#include "core/result.h"
#include "core/time.h"

namespace zoetrope {

struct Message {
    std::string text;
    bool isError = false;
    std::optional<Nanos> shownAt;
};

struct Messages {
    std::vector<Message> list;  // The newest last.

    void say(std::string text) { add({std::move(text)}); }
    void complain(const Error& error) { add({error.message, true}); }
    // Complains of a failure, and says whether there was none.
    template <typename T>
    bool check(const Result<T>& result) {
        if (!result) complain(result.error());
        return result.has_value();
    }

private:
    void add(Message message) {
        constexpr size_t kMost = 3;
        std::erase_if(list, [&](const Message& old) { return old.text == message.text; });
        if (list.size() == kMost) list.erase(list.begin());
        list.push_back(std::move(message));
    }
};

}  // namespace zoetrope
