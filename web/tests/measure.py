"""Prints the time from a key to the end of the next frame's work, at 160x48.

Keys come five a second, so that each one starts a slide. Name other builds of the page, such as a
release's, to time them in turn with this one.
"""

import sys
from pathlib import Path
from statistics import median, quantiles

from page import FILE, chromium, visit

# The key's own work, and then the next frame's: its callbacks, layout and painting, after which the
# message is handled. The wait for the display's refresh is left out, as no program can shorten it.
PRESS = """async () => {
    await new Promise((done) => setTimeout(done, 200));
    const frame = new Promise((done) => requestAnimationFrame(() => {
        const [start, channel] = [performance.now(), new MessageChannel()];
        channel.port1.onmessage = () => done(performance.now() - start);
        channel.port2.postMessage(0);
    }));
    const start = performance.now();
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    return performance.now() - start + await frame;
}"""

with chromium() as browser:
    page = browser.new_page(viewport={"width": 1920, "height": 1080})
    files = [FILE, *(Path(name).resolve() for name in sys.argv[1:])]
    for view in ["jungle", "lfsr", "map"]:
        times: dict[Path, list[float]] = {file: [] for file in files}
        for file in files * 5:
            visit(page, f"size=160x48&theme=atari&view={view}", file)
            times[file] += [page.evaluate(PRESS) for _ in range(20)]
        for file, taken in times.items():
            slow = quantiles(taken, n=20)[-1]
            print(f"{view:8} median {median(taken):5.1f} ms, 95th percentile {slow:5.1f} ms  {file}")
