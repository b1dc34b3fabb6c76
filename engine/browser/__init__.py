"""What runs the game in a browser's worker, under Pyodide. `web/game_page/worker.js` starts it."""
