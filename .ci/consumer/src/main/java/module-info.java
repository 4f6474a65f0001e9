/** The install check adds the README's example to this module. */
module consumer {
  requires org.ntrujca;
}
