/** An application for the tests to deploy. */
module org.example.app {
  requires static org.jspecify;
  requires org.ntrujca;
}
