"""What the table says, for the window and the phone page alike. Each sentence is whole."""
