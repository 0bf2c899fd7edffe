/// @file
/// Keeps programs for release 1.0.0 compiling. You need not read this, or use any name in it.
///
/// A structured binding, such as `auto [move, reason] = game.hint();`, must name every member. Five
/// structs have more members than they had then. Here each one tells the compiler, in the way that
/// `std::tuple` does, to bind only the first ones.
#pragma once

#include <tuple>
#include <type_traits>

/// @cond
namespace gridgames {

struct GameInfo;
struct Hint;
struct Reply;
struct Sighting;
struct View;

namespace old_bindings {

// These are templates because the structs are not complete yet. The pointer picks among them.
template <typename T>
auto membersOf(T& info, const GameInfo* /*kind*/) {
    return std::tie(info.name, info.title, info.banner, info.rules, info.prompt, info.secondPrompt,
                    info.questions, info.moveKeys, info.symbols, info.cursorGrid);
}

template <typename T>
auto membersOf(T& hint, const Hint* /*kind*/) {
    return std::tie(hint.move, hint.reason);
}

template <typename T>
auto membersOf(T& reply, const Reply* /*kind*/) {
    return std::tie(reply.message, reply.costSomething);
}

template <typename T>
auto membersOf(T& sighting, const Sighting* /*kind*/) {
    return std::tie(sighting.square, sighting.foundItem, sighting.nearest, sighting.turnsLeft);
}

template <typename T>
auto membersOf(T& view, const View* /*kind*/) {
    return std::tie(view.intro, view.notes, view.grid, view.status, view.ending, view.answer,
                    view.tried);
}

template <typename T>
using Members = decltype(membersOf(std::declval<T&>(), std::declval<T*>()));

template <std::size_t Index, typename T>
struct Member : std::remove_reference<std::tuple_element_t<Index, Members<T>>> {};

}  // namespace old_bindings

template <std::size_t Index, typename T, typename = old_bindings::Members<std::decay_t<T>>>
auto&& get(T&& whole) {
    auto& member = std::get<Index>(old_bindings::membersOf(whole, &whole));
    if constexpr (std::is_lvalue_reference_v<T>) {
        return member;
    } else {
        return std::move(member);
    }
}

}  // namespace gridgames

namespace std {

template <>
struct tuple_size<gridgames::GameInfo> : integral_constant<size_t, 10> {};
template <size_t Index>
struct tuple_element<Index, gridgames::GameInfo>
    : gridgames::old_bindings::Member<Index, gridgames::GameInfo> {};

template <>
struct tuple_size<gridgames::Hint> : integral_constant<size_t, 2> {};
template <size_t Index>
struct tuple_element<Index, gridgames::Hint>
    : gridgames::old_bindings::Member<Index, gridgames::Hint> {};

template <>
struct tuple_size<gridgames::Reply> : integral_constant<size_t, 2> {};
template <size_t Index>
struct tuple_element<Index, gridgames::Reply>
    : gridgames::old_bindings::Member<Index, gridgames::Reply> {};

template <>
struct tuple_size<gridgames::Sighting> : integral_constant<size_t, 4> {};
template <size_t Index>
struct tuple_element<Index, gridgames::Sighting>
    : gridgames::old_bindings::Member<Index, gridgames::Sighting> {};

template <>
struct tuple_size<gridgames::View> : integral_constant<size_t, 7> {};
template <size_t Index>
struct tuple_element<Index, gridgames::View>
    : gridgames::old_bindings::Member<Index, gridgames::View> {};

}  // namespace std
/// @endcond
