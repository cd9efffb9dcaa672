"""Prints the time from a key to the end of the next frame's work, at 160x48.

Keys come five a second, so that each one starts a slide.
"""

from statistics import median, quantiles

from page import chromium, visit

# The message is handled once the frame has been laid out and painted. Pressing within the frame
# leaves out the wait for the display's next refresh, which no program can shorten.
PRESS = """async () => {
    await new Promise((done) => setTimeout(done, 200));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    const channel = new MessageChannel();
    await new Promise((done) => { channel.port1.onmessage = done; channel.port2.postMessage(0); });
    return performance.now() - start;
}"""

with chromium() as browser:
    page = browser.new_page(viewport={"width": 1920, "height": 1080})
    for view in ["jungle", "lfsr", "map"]:
        visit(page, f"size=160x48&theme=atari&view={view}")
        times: list[float] = [page.evaluate(PRESS) for _ in range(100)]
        slow = quantiles(times, n=20)[-1]
        print(f"{view:8} median {median(times):5.1f} ms, 95th percentile {slow:5.1f} ms")
