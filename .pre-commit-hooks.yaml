# The whole project is checked, since a file's modules may be in files that did not change.
- id: fastlit-check
  name: fastlit check
  description: Check Fortran, CUDA Fortran and OpenCL C sources, with no compiler.
  entry: fastlit check
  args: ["."]
  language: rust
  files: '(?i)(\.(f|for|fpp|ff|f77|ff?9[05]|f03|f08|f18|cuf|cl|h|inc)|(^|/)fastlit\.toml)$'
  pass_filenames: false
