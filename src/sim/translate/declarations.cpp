#include "sim/translate/declarations.hpp"

#include <utility>

#include "sim/translate/syntax.hpp"

namespace pitfalls_sim::translate {
namespace {

/// Without knowing which names are types, it takes the last one before the bounds as declared.
class DeclarationReader {
 public:
  DeclarationReader(const Tokens& code, Index begin) : code_(code), at_(begin) {
    declaration_.range.begin = begin;
  }

  bool read() {
    while (read_declarator()) {
      if (!token().is(",")) {
        declaration_.range.end = at_;
        return token().is(";") || at_ == code_.size();
      }
      ++at_;
    }
    return false;
  }

  Declaration result() && { return std::move(declaration_); }

 private:
  const Token& token() const { return code_[at_]; }
  bool in_first_declarator() const { return declaration_.declarators.empty(); }

  bool read_declarator() {
    name_ = {};
    const int types_before = type_count();
    while (read_qualifier() || read_attribute() || read_type() || read_name()) {
    }
    read_pointer_in_parentheses();
    const bool has_right_types =
        in_first_declarator() ? type_count() > 0 : type_count() == types_before;
    if (name_.empty() || !has_right_types) {
      return false;
    }
    declaration_.is_plain &= type_count() == 1;
    skip_suffix();
    Declarator declarator{name_, {name_.end, at_}};
    if (token().is_any({"=", "{"})) {
      declarator.initializer = at_;
      skip_initializer();
    }
    declaration_.declarators.push_back(declarator);
    return true;
  }

  bool read_qualifier() {
    // The limit keeps a long run of them from being read again from each one.
    constexpr int most_space_specifiers = 3;
    if (!is_qualifier(token()) ||
        (is_space_specifier(token()) && ++space_specifiers_ > most_space_specifiers)) {
      return false;
    }
    declaration_.qualifiers.push_back(at_++);
    return true;
  }

  bool read_attribute() {
    const Index end = after_attribute(code_, at_);
    if (end == at_) {
      return false;
    }
    if (in_first_declarator()) {
      declaration_.attributes.push_back(at_);
    }
    at_ = end;
    return true;
  }

  bool read_type() {
    if (token().is("*")) {
      ++at_;
    } else if (is_fundamental_type(token())) {
      has_fundamental_type_ = true;
      ++at_;
    } else if (token().is_any({"struct", "class", "union", "enum"})) {
      skip_class();
      ++named_types_;
    } else {
      return false;
    }
    take_name_as_type();
    return true;
  }

  /// A name is the one declared until more follows it. One with `::` or `<>` can only be a type.
  bool read_name() {
    const Index end = after_qualified_name(at_);
    if (end == at_) {
      return false;
    }
    take_name_as_type();
    if (looks_like_macro_call(code_, at_) && end == code_.after(at_ + 1)) {
      declaration_.is_plain = false;
      name_ = {at_, end};
    } else if (end == after_name(code_, at_)) {
      name_ = {at_, end};
    } else {
      ++named_types_;
    }
    at_ = end;
    return true;
  }

  void take_name_as_type() {
    named_types_ += name_.empty() ? 0 : 1;
    name_ = {};
  }

  int type_count() const { return named_types_ + (has_fundamental_type_ ? 1 : 0); }

  Index after_qualified_name(Index begin) const {
    Index end = begin;
    for (Index at = code_[begin].is("::") ? begin + 1 : begin; is_name(code_[at]);) {
      const bool has_operand = code_[at].is_any({"decltype", "typeof", "__typeof__"}) ||
                               (looks_like_macro_call(code_, at) && !code_[at + 2].is("*"));
      end = has_operand ? code_.after(at + 1) : after_name(code_, at);
      end = code_.paired(end, "<") ? code_.after(end) : end;
      if (!code_[end].is("::")) {
        break;
      }
      at = code_[end + 1].is("template") ? end + 2 : end + 1;
    }
    return end;
  }

  void skip_class() {
    at_ += code_[at_ + 1].is_any({"class", "struct"}) ? 2 : 1;
    while (after_attribute(code_, at_) != at_) {
      at_ = after_attribute(code_, at_);
    }
    at_ = after_qualified_name(at_);
    if (token().is("{")) {
      at_ = code_.after(at_);
    }
  }

  /// As in `float (*rows)[32]` and `void (*handlers[4])(int)`.
  void read_pointer_in_parentheses() {
    if (!code_.paired(at_, "(") || !code_[at_ + 1].is("*")) {
      return;
    }
    take_name_as_type();
    declaration_.is_plain = false;
    Index name = at_ + 1;
    while (code_[name].is_any({"*", "const", "volatile", "__restrict__"})) {
      ++name;
    }
    if (is_name(code_[name])) {
      name_ = {name, after_name(code_, name)};
    }
    at_ = code_.after(at_);
    if (token().is("(")) {
      at_ = code_.after(at_);
    }
  }

  void skip_suffix() {
    while (true) {
      if (code_.paired(at_, "[")) {
        at_ = code_.after(at_);
      } else if (is_name(token())) {  // An attribute, or a macro for one.
        at_ = code_[at_ + 1].is("(") ? code_.after(at_ + 1) : at_ + 1;
      } else {
        return;
      }
    }
  }

  void skip_initializer() {
    while (!code_.ends_at(at_) && !token().is(",") && !is_space_specifier(token())) {
      at_ = code_.after(at_);
    }
  }

  const Tokens& code_;
  Index at_;
  Declaration declaration_;
  Range name_;
  int named_types_ = 0;
  bool has_fundamental_type_ = false;
  int space_specifiers_ = 0;
};

}  // namespace

bool Declaration::has(const Tokens& code, const char* qualifier) const {
  for (const Index at : qualifiers) {
    if (code[at].is(qualifier)) {
      return true;
    }
  }
  return false;
}

std::vector<Declaration> find_declarations(const Tokens& code) {
  std::vector<Declaration> declarations;
  for (Index at = 0; at < code.size(); ++at) {
    const Index begin = is_space_specifier(code[at]) ? declaration_begin(code, at) : nowhere;
    if (begin == nowhere) {
      continue;
    }
    DeclarationReader reader(code, begin);
    if (reader.read()) {
      declarations.push_back(std::move(reader).result());
    }
  }
  return declarations;
}

}  // namespace pitfalls_sim::translate
