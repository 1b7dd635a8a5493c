#include "check/check.hpp"

#include "host_pointers.hpp"

namespace {

using Words = std::vector<std::string>;

Words random_words(std::size_t count) {
  return check::generate(count, [] { return check::random_word(0, 31); });
}

// Asked before any kernel follows an address, as some devices can read host memory and others
// would crash on it.
void expect_on_device(const DeviceWords& uploaded, const Words& words, std::size_t word) {
  if (words[word].empty()) {
    return;
  }
  const char* address = uploaded.address_of(word);
  check::expect(
      check::is_device_memory(address, words[word].size()),
      fmt::format("The characters of word {} are not in device memory.", word),
      {check::input("words", words),
       check::cause_if(address == words[word].c_str(),
                       "the pointers were copied, and they still lead to the caller's strings"),
       check::cause("the address leads to host memory, or to device memory that has been freed")});

  const std::vector<char> characters = check::download(address, words[word].size());
  check::expect_equal(words[word], std::string(characters.begin(), characters.end()),
                      {check::input("word", word),
                       check::cause_if(words[word].size() > 31, "a long word was cut short")});
}

void expect_counts(const DeviceWords& uploaded, const Words& words, char letter) {
  std::vector<int> expected;
  expected.reserve(words.size());
  for (const std::string& word : words) {
    expected.push_back(static_cast<int>(std::count(word.begin(), word.end(), letter)));
  }
  check::expect_equal(expected, uploaded.count(letter),
                      {check::input("word", words), check::input("letter", std::string{letter})});
}

std::unique_ptr<DeviceWords> expect_uploaded(const Words& words, char letter) {
  Words callers = words;
  std::unique_ptr<DeviceWords> uploaded = upload_words(callers);
  // Each address costs a download, so a long list is sampled.
  for (std::size_t word = 0; word < words.size(); word += 1 + word / 4) {
    expect_on_device(*uploaded, callers, word);
    expect_on_device(*uploaded, callers, words.size() - 1 - word);
  }
  for (std::string& word : callers) {
    std::fill(word.begin(), word.end(), letter);
  }
  expect_counts(*uploaded, words, letter);
  return uploaded;
}

}  // namespace

TEST_CASE("the example") {
  expect_uploaded({"banana", "cherry", "papaya"}, 'a');
}

TEST_CASE("random lists of many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_uploaded(random_words(size), check::random_word(1, 1).front());
  }
}

TEST_CASE("empty and equal words") {
  expect_uploaded({"", "", ""}, 'a');
  expect_uploaded({"", "aa", "aa", "a", ""}, 'a');
}

TEST_CASE("any character") {
  Words words;
  for (int code = 1; code < 256; ++code) {
    words.push_back({static_cast<char>(code), 'a', static_cast<char>(code)});
  }
  const auto uploaded = expect_uploaded(words, 'a');
  for (const char letter : std::string("A ,\n\x01\x7F\x80\xFF")) {
    expect_counts(*uploaded, words, letter);
  }
}

TEST_CASE("a long word is kept whole or refused") {
  expect_uploaded({std::string(31, 'a'), "", "a"}, 'a');
  for (const std::size_t length : {32, 33, 64, 300, 70'000}) {
    try {
      expect_uploaded({"short", check::random_word(length - 1, length - 1) + "a", "a"}, 'a');
      expect_uploaded({std::string(length, 'a')}, 'a');
    } catch (const std::length_error&) {
      continue;  // the header allows it
    }
  }
}

// At neither end, so that no sample of the list is likely to hold it.
TEST_CASE("one long word among many short ones") {
  Words words = check::generate(check::large_size(20'000), [] { return check::random_word(0, 2); });
  const std::size_t place = words.size() - 2 - check::random_up_to(100);
  words[place] = std::string(70, 'a');
  std::unique_ptr<DeviceWords> uploaded;
  try {
    uploaded = upload_words(words);
  } catch (const std::length_error&) {
    return;  // the header allows it
  }
  expect_on_device(*uploaded, words, place);
  expect_counts(*uploaded, words, 'a');
}

TEST_CASE("two lists live side by side") {
  const Words words = random_words(33);
  const auto first = expect_uploaded(words, 'e');
  auto second = expect_uploaded(random_words(33), 'e');
  expect_counts(*first, words, 'e');
  second.reset();
  expect_on_device(*first, words, 32);
  expect_counts(*first, words, 't');
}

TEST_CASE("two lists one straight after the other") {
  const Words first_words = random_words(33);
  const Words second_words = random_words(33);
  const auto first = upload_words(first_words);
  const auto second = upload_words(second_words);
  expect_counts(*first, first_words, 'e');
  expect_counts(*second, second_words, 'e');
}

TEST_CASE("the counts come from the device's characters") {
  const auto uploaded = expect_uploaded({"banana", "cherry"}, 'a');
  check::upload(const_cast<char*>(uploaded->address_of(1)), {'c', 'a', 'n', 'a', 'r', 'y'});
  check::expect(uploaded->count('a') == std::vector<int>{3, 2},
                "After cherry became canary in device memory, the counts did not follow.",
                {check::cause("count() reads other characters than those at address_of()")});
}

TEST_CASE("the work runs on the GPU") {
  const auto uploaded = upload_words(random_words(check::large_size(10'000)));
  check::expect_work_on_gpu([&] { uploaded->count('e'); });
}

TEST_CASE("very many words") {
  Words pattern = check::generate(1009, [] { return check::random_word(0, 2); });
  pattern.front() = "banana";
  // A string on the host, and room for a fixed-size word on each side.
  check::past_the_caps(sizeof(std::string) + 96, [&](std::size_t size) {
    Words words = check::patterned(size, pattern);
    words.back() = "papaya";
    const auto uploaded = upload_words(words);
    expect_on_device(*uploaded, words, size - 1);
    expect_counts(*uploaded, words, 'a');
  });
}
