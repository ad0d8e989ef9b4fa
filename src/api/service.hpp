// The API, with what it remembers between requests. Only one thread may call it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "api/api.hpp"

namespace leeward::api {

// Where friends can find the server.
struct Reach {
  std::string url;
  std::string advice{};  // How to open it up, if no other device can use the URL.
};

struct Hosting {
  bool needs_key = false;  // If not, every caller is the host.
  // It is asked afresh for each link, since a laptop moves from one network to another.
  std::function<Reach()> reach;
};

struct House;

// It must outlive the listeners that it gives out.
class Service {
 public:
  Service(store::SavedGames& games, Hosting hosting);
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;
  ~Service();

  // None of these throws.
  Response respond(const Request& request);
  bool is_host(std::string_view key) const;
  // Plays the computer's seats in shared games, and gives whether any was thinking. Call it many times a second.
  bool attend();

  // Until this is false, any answer may show what is not yet on the disk, and must be held back.
  bool has_unsaved() const;
  // If it cannot, it gives what to send in place of each answer held.
  std::optional<Response> commit();
  // Sends the events of what was committed, which must by now be on the disk.
  void publish();
  // Both, where a commit is durable by itself or there is nothing to commit.
  std::optional<Response> settle();
  // Sends no more events.
  void close();

 private:
  std::unique_ptr<House> house_;
};

}  // namespace leeward::api
