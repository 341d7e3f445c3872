-- Run this as PostgreSQL's superuser.
CREATE USER learnmem;
-- Its errors would otherwise quote the statement or the row, and so a learner's words.
ALTER ROLE learnmem SET log_min_error_statement = panic;
ALTER ROLE learnmem SET log_error_verbosity = terse;
CREATE DATABASE learnmem OWNER learnmem;
\connect learnmem
CREATE EXTENSION vector;
