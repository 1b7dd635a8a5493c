// Taking a figure, and printing it beside its target.
#pragma once

#include <functional>
#include <string>
#include <vector>

double seconds_for(const std::function<void()>& work);

double median(std::vector<double> values);

void report(const std::string& what, const std::string& figure, const std::string& target,
            bool met);
