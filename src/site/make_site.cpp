// The program behind `make docs`, which build_site.cmake runs:
//   make_site COURSE BUILD CMAKE CMARK DOXYGEN THEME [RUNNABLE_LESSON...]
// It writes BUILD/site/html, and any warnings to BUILD/site/warnings.txt.
#include <nlohmann/json.hpp>

#include "runner/system/error.hpp"
#include "runner/system/text.hpp"
#include "site/doxygen.hpp"
#include "site/html.hpp"

namespace pitfalls::site {
namespace {

// A script, as a page that was opened from disk may not fetch JSON.
std::string search_index(const std::vector<Page>& pages, const std::string& tags) {
  nlohmann::json index = nlohmann::json::array();
  const auto add = [&](const std::vector<SearchEntry>& entries) {
    for (const SearchEntry& entry : entries) {
      index.push_back({{"title", entry.title},
                       {"place", entry.place},
                       {"address", entry.address},
                       {"words", entry.words}});
    }
  };
  for (const Page& page : pages) {
    add(page.entries);
  }
  add(reference_entries(tags));
  return "const searchIndex = " + index.dump() + ";\n";
}

void make_site(const Course& course, const Build& build, const std::string& cmark,
               const Tools& tools) {
  Reader reader{course, [&](const std::string& text) { return html_of_markdown(cmark, text); }};
  const std::vector<Page> pages = all_pages(reader, gather_outputs(course, History(course), build));

  const fs::path folder = build.folder / "site";
  fs::remove_all(folder);
  std::string warnings = run_doxygen(course, pages, tools, folder);
  write_file(folder / "html/search/index.js", search_index(pages, read_text(folder / "tags.xml")));
  for (const fs::path& picture : reader.links.pictures()) {
    write_file(folder / "html" / address_of_picture(picture), read_bytes(course.root() / picture));
  }

  for (const std::string& problem : reader.links.problems()) {
    warnings += "warning: " + problem + "\n";
  }
  write_file(folder / "warnings.txt", warnings);
  fmt::print("{}The site is at {}\n", warnings, (folder / "html/index.html").string());
}

}  // namespace
}  // namespace pitfalls::site

int main(int argc, char** argv) {
  constexpr int first_lesson = 7;
  try {
    if (argc < first_lesson) {
      throw pitfalls::Error("this program is run by `make docs`");
    }
    pitfalls::site::make_site(pitfalls::Course(argv[1]),
                              {argv[3], argv[2], {argv + first_lesson, argv + argc}}, argv[4],
                              {argv[5], argv[6]});
    return 0;
  } catch (const std::exception& problem) {
    fmt::print(stderr, "The site was not built: {}\n", problem.what());
    return 1;
  }
}
