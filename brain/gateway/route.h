#pragma once

#include "protocol/literals.h"

#include <array>

namespace mimamori::gateway {

/// It decides how an answer ends, and how an error looks.
enum class Protocol { Ollama, Completions, Responses, Messages };

/// Only a route that Describes runs no model.
enum class Work { Answers, Embeds, Describes };

struct Route
{
    QLatin1StringView path;
    Protocol protocol;
    Work work;
    QLatin1StringView promptField{}; ///< Where an agent's system prompt goes.
};

/// For an agent, the Brain serves this one itself.
inline constexpr Route chatCompletions{"/v1/chat/completions"_L1, Protocol::Completions, Work::Answers,
                                       "messages"_L1};

inline constexpr std::array postRoutes{
    Route{"/v1/completions"_L1, Protocol::Completions, Work::Answers},
    Route{"/v1/responses"_L1, Protocol::Responses, Work::Answers, "instructions"_L1},
    Route{"/v1/embeddings"_L1, Protocol::Completions, Work::Embeds},
    Route{"/v1/messages"_L1, Protocol::Messages, Work::Answers, "system"_L1},
    Route{"/v1/messages/count_tokens"_L1, Protocol::Messages, Work::Describes, "system"_L1},
    Route{"/api/chat"_L1, Protocol::Ollama, Work::Answers, "messages"_L1},
    Route{"/api/generate"_L1, Protocol::Ollama, Work::Answers, "system"_L1},
    Route{"/api/embed"_L1, Protocol::Ollama, Work::Embeds},
    Route{"/api/embeddings"_L1, Protocol::Ollama, Work::Embeds},
    Route{"/api/show"_L1, Protocol::Ollama, Work::Describes},
};

} // namespace mimamori::gateway
