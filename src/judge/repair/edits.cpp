#include "judge/repair/edits.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>
#include <utility>

namespace pathcount::judge {

bool Edit::overlaps(const Edit& other) const {
  return std::ranges::any_of(splices, [&](const Splice& one) {
    return std::ranges::any_of(other.splices, [&](const Splice& two) {
      return one.begin < two.end && two.begin < one.end;
    });
  });
}

void Editor::replace(Stretch old, std::string text, int cost, std::string change) {
  replace(std::vector<Part>{{old, std::move(text)}}, cost, std::move(change));
}

void Editor::replace(const std::vector<Part>& parts, int cost, std::string change) {
  Edit edit{.cost = cost, .change = std::move(change)};
  const bool is_named = !edit.change.empty();
  for (const auto& [old, text] : parts) {
    const std::string before = syntax.text(old);
    if (before.empty() || std::ranges::count(before, '\n') != std::ranges::count(text, '\n') ||
        (!edit.splices.empty() && edit.splices.back().end > tokens[old.first].begin)) {
      return;
    }
    for (int at = old.first; at <= old.last; ++at) {
      if (syntax.is_frozen(at)) {
        return;
      }
    }
    edit.line = tokens[old.first].line;
    edit.splices.push_back({tokens[old.first].begin, tokens[old.last].end(), text});
    if (!is_named) {
      edit.change.append(before).append(" to ").append(text);
    }
  }
  if (!edit.splices.empty()) {
    edits.push_back(std::move(edit));
  }
}

void Editor::exchange(Stretch one, Stretch other, int cost) {
  replace({{one, syntax.text(other)}, {other, syntax.text(one)}}, cost, "exchange");
}

std::string apply_edits(std::string text, const std::vector<const Edit*>& edits) {
  std::vector<const Splice*> splices;
  for (const Edit* edit : edits) {
    for (const Splice& splice : edit->splices) {
      splices.push_back(&splice);
    }
  }
  std::ranges::sort(splices, std::greater{}, &Splice::begin);
  for (const Splice* splice : splices) {
    text.replace(splice->begin, splice->end - splice->begin, splice->text);
  }
  return text;
}

std::string with_counted_steps(const std::string& text, const Language& language) {
  if (language.is_c_or_cpp()) {
    return text;
  }
  const Tokens tokens(text, language);
  Edit counting;
  const auto insert = [&](std::size_t offset, const char* inserted) {
    counting.splices.push_back({offset, offset, inserted});
  };
  for (int at = 0; at < tokens.size(); ++at) {
    if (language.id != Language::python) {
      // A `while` with no body may be the end of a `do`.
      const int end = tokens[at].is("do") ? at : tokens[at + 1].partner;
      const bool has_body = tokens[at].is("for while") && tokens[at + 1].is("(") &&
                            !(tokens[at].is("while") && tokens[end + 1].is(";"));
      if (has_body || tokens[at].is("do")) {
        insert(tokens[end].end(), " if (pathcount_step()) {} else ");
      }
    } else if (tokens[at].is("while") && header_colon(tokens, at) < tokens.size()) {
      insert(tokens[at].end(), " pathcount_step() and (");
      insert(tokens[header_colon(tokens, at)].begin, ")");
    }
  }
  return apply_edits(text, {&counting});
}

std::vector<Edit> find_edits(const Source& source, const EditContext& context) {
  Editor editor(source, context);
  for (int at = 0; at < editor.tokens.size(); ++at) {
    edit_token(editor, at);
    if (editor.tokens[at].partner > at) {
      edit_bracket(editor, at);
    }
  }
  for (const Stretch statement : editor.syntax.statements) {
    edit_statement(editor, statement);
  }
  widen_types(editor);
  std::ranges::stable_sort(editor.edits, {}, &Edit::cost);
  const auto hash_of = [](const std::string& text) {
    return std::hash<std::string>{}(replaced(text, " ", ""));
  };
  std::unordered_set<std::size_t> seen{hash_of(source.text)};
  std::erase_if(editor.edits, [&](const Edit& edit) {
    return !seen.insert(hash_of(apply_edits(source.text, {&edit}))).second;
  });
  return std::move(editor.edits);
}

}  // namespace pathcount::judge
