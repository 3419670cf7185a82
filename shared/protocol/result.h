#pragma once

#include "protocol/error.h"

#include <functional>
#include <variant>

namespace mimamori {

/// A value or the error that prevented it. Result<> carries no value, and `return {};` is its success.
template <typename T = std::monostate>
class [[nodiscard]] Result
{
public:
    Result() = default;
    // NOLINTBEGIN(google-explicit-constructor): either alternative is returned as it is.
    Result(T value)
        : m_content(std::move(value))
    { }
    Result(Error error)
        : m_content(std::move(error))
    { }
    // NOLINTEND(google-explicit-constructor)

    explicit operator bool() const { return m_content.index() == 0; }
    T &operator*() { return std::get<T>(m_content); }
    const T &operator*() const { return std::get<T>(m_content); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const Error &error() const { return std::get<Error>(m_content); }

    bool operator==(const Result &) const = default;

private:
    std::variant<T, Error> m_content;
};

/// Called at most once, and never after the object that was given it has been destroyed.
template <typename T = std::monostate>
using Callback = std::function<void(const Result<T> &)>;

} // namespace mimamori
