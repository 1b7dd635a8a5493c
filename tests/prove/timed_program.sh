#!/bin/sh
# Stands in for a lesson's program. Its time differs in each run.
echo "The sum is 7. That took 0.$$ ms."
