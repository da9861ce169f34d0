package server

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/numgames/numgames/cmd/internal/browsertest"
)

// removeNewerAPIs runs before every page, to take away what Safari 13 or Chrome 80 lacks.
const removeNewerAPIs = `for (const [owner, names] of [
	[Element.prototype, "replaceChildren"], [DocumentFragment.prototype, "replaceChildren"],
	[HTMLFormElement.prototype, "requestSubmit"], [HTMLDialogElement.prototype, "show showModal close"],
	[HTMLElement.prototype, "inert showPopover"], [AbortSignal.prototype, "reason throwIfAborted"], [AbortSignal, "timeout any"],
	[Array.prototype, "at findLast findLastIndex toSorted toReversed"], [String.prototype, "at replaceAll"],
	[Object, "hasOwn groupBy"], [Promise, "any withResolvers"], [Crypto.prototype, "randomUUID"],
	[window, "structuredClone BroadcastChannel ResizeObserver WeakRef"],
]) for (const name of names.split(" ")) delete owner[name];`

// A tab is one person's page.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// openTab opens a page with storage of its own, as on a device of its own.
func openTab(browser context.Context, t *testing.T, url, language string, width, height int64) tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewBrowserContext(), chromedp.WithNewWindow(true))
	t.Cleanup(cancel)
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(width, height))
	_, err := chromedp.Call(ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: language})
	p.must(err)
	_, err = chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: removeNewerAPIs})
	p.must(err)
	p.open(url)
	return p
}

// open loads a page afresh, even if only the part after # differs.
func (p tab) open(url string) {
	p.t.Helper()
	if strings.Contains(url, "#") {
		p.do(chromedp.Navigate("about:blank"))
	}
	p.do(chromedp.Navigate(url))
}

func (p tab) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	p.must(chromedp.Do(p.ctx, steps...))
}

func (p tab) evaluate(script string) string {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+script+")"))
	p.must(err)
	return value
}

// click tries again if the page redraws the button between finding and pressing it.
// That fails before any mouse event is sent.
func (p tab) click(selector string) {
	p.t.Helper()
	var err error
	for range 3 {
		if err = chromedp.Do(p.ctx, chromedp.Click(chromedp.CSS(selector+":enabled"))); err == nil {
			return
		}
	}
	p.t.Fatal(err)
}

// confirm presses a button that asks first, and agrees.
func (p tab) confirm(selector string) {
	p.t.Helper()
	p.click(selector)
	p.click("#question:not([hidden]) .choice")
}

func (p tab) fill(selector, text string) {
	p.t.Helper()
	p.expect(selector, "")
	p.evaluate(fmt.Sprintf("document.querySelector(%q).value = ''", selector))
	p.do(chromedp.SendKeys(chromedp.CSS(selector), text))
}

func (p tab) press(key string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(key))
}

// choose picks an option of a menu by its value.
func (p tab) choose(selector, value string) {
	p.t.Helper()
	p.expect(selector, "")
	p.evaluate(fmt.Sprintf("(e => { e.value = %q; e.dispatchEvent(new Event('change', { bubbles: true })) })(document.querySelector(%q))", value, selector))
}

// await waits until a script's value is as wanted.
func (p tab) await(script, want string, wanted func(string) bool) {
	p.t.Helper()
	for start := time.Now(); ; time.Sleep(30 * time.Millisecond) {
		got := p.evaluate(script)
		if wanted(got) {
			return
		}
		if time.Since(start) > browsertest.Patience/6 {
			p.t.Fatalf("got %q, want %s", got, want)
		}
	}
}

const visibleText = "(e => e?.checkVisibility() ? 'shows ' + e.innerText.replace(/\\s+/g, ' ') : 'hidden')(document.querySelector(%q))"

// expect waits for an element to be visible and to hold some text.
func (p tab) expect(selector, text string) {
	p.t.Helper()
	p.await(fmt.Sprintf(visibleText, selector), fmt.Sprintf("%s to show %q", selector, text), func(got string) bool {
		shown, visible := strings.CutPrefix(got, "shows ")
		return visible && strings.Contains(shown, text)
	})
}

func (p tab) expectHidden(selector string) {
	p.t.Helper()
	p.await(fmt.Sprintf(visibleText, selector), selector+" hidden", func(got string) bool { return got == "hidden" })
}

func (p tab) expectValue(selector, value string) {
	p.t.Helper()
	p.await(fmt.Sprintf("document.querySelector(%q)?.value", selector), value+" in "+selector, func(got string) bool { return got == value })
}

// expectUnclipped checks that the elements are large enough for their content.
func (p tab) expectUnclipped(selector string) {
	p.t.Helper()
	equal(p.t, "the list of clipped elements", p.evaluate(fmt.Sprintf(`[...document.querySelectorAll(%q)]
		.filter(e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 4).map(e => e.id || e.tagName)`, selector)), "")
}

// look checks that the page fits its screen's width. With NUMGAMES_SCREENSHOTS
// naming a folder, it also saves a picture there.
func (p tab) look(name string) {
	p.t.Helper()
	equal(p.t, name+" scrolling sideways", p.evaluate("document.documentElement.scrollWidth > innerWidth"), "false")
	if folder := os.Getenv("NUMGAMES_SCREENSHOTS"); folder != "" {
		p.evaluate("document.getAnimations().forEach(a => a.finish())")
		picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		p.must(err)
		p.must(os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o600))
	}
}

func (p tab) join(name string) {
	p.t.Helper()
	p.fill("#join [name=player]", name)
	p.click("#join button")
}

func (p tab) submit(numbers ...string) {
	p.t.Helper()
	for i, number := range numbers {
		p.fill("#play .numbers :nth-child("+strconv.Itoa(i+1)+")", number)
	}
	p.click("#play button")
}
