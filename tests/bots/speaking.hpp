// An engine, spoken to as a bot would speak to it.
#pragma once

#include <gmock/gmock.h>

#include "protocol/engine.hpp"

namespace leeward::protocol {

class Conversation {
 public:
  Json reply_to(const Json& request) { return engine_.answer({1, request.dump()}); }

  // For a request that must succeed.
  Json say(const char* command, Json request = Json::object()) {
    request["cmd"] = command;
    Json reply = reply_to(request);
    if (reply.at("ok") != true) throw std::logic_error(request.dump() + " got " + reply.dump());
    return reply;
  }

  Json apply(const Json& action) { return say("apply", {{"action", action}}); }

  // The next roll, or else what steady would do.
  Json go_on(const Json& now) { return now.at("to_act") == "chance" ? say("roll") : apply(say("ask").at("action")); }

 private:
  Engine engine_{1};
};

}  // namespace leeward::protocol
