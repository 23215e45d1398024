"""What builds and checks the project. None of it is shipped."""
