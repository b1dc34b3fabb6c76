"""As much of PyNaCl as the rooms use, on TweetNaCl.js. It takes PyNaCl's place in a browser."""
