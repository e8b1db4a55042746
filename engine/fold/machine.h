#pragma once

#include "fold/fold.h"
#include "fold/interpreter.h"

#include <functional>

namespace pw::fold {

/// One run of rules, from opening the runtime's machine to taking its trees.
class Machine {
public:
    Machine(const Program& program, std::optional<Tree> tree, std::string_view input,
            const Cancellation& cancellation);

    pw_fold& state() { return m_arena->state; }
    const std::vector<uint64_t>& firingCounts() const { return m_interpreter->firingCounts(); }

    /// Runs a job that may fault, and says why it did.
    std::optional<FoldFailure> attempt(const std::function<void()>& job);
    pw_bits call(uint32_t function, Watcher* watcher = nullptr) {
        return m_interpreter->call(function, {}, watcher);
    }
    /// Runs the next pass.
    void runPass(Watcher* watcher = nullptr);
    /// The first, and those after each pass so far.
    const std::vector<Tree::Node>& roots() const { return m_roots; }

    /// The tree of a splice's members, or of any other one node. Nothing may run after it.
    Tree tree(Tree::Node node);

private:
    struct Arena {
        Arena() = default;
        Arena(const Arena&) = delete;
        Arena& operator=(const Arena&) = delete;
        ~Arena();

        pw_fold state{};
    };

    FoldFailure failure() const;

    const Program& m_program;
    std::shared_ptr<const Tables> m_tables;
    std::shared_ptr<Arena> m_arena = std::make_shared<Arena>();
    std::optional<Interpreter> m_interpreter;
    std::vector<Tree::Node> m_roots;
    bool m_isInitialised = false;
};

} // namespace pw::fold
