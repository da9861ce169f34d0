//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/numgames/numgames/cmd/internal/goldencmd/server/servertest"
)

const loadPlayers = 1000

// A load is what players fetch for their result, and the time over which they submit.
type load struct {
	path   string
	spread time.Duration
}

// BenchmarkServe has 1,000 players, each waiting for news on one connection and
// submitting on another. An iteration is a round, the host's page follows along,
// and each figure is that of the worst round. Phones fetch what the page does;
// bots fetch the whole state.
func BenchmarkServe(b *testing.B) {
	b.Run("phones-over-1s", load{"/parts/player", time.Second}.run)
	b.Run("phones-at-once", load{"/parts/player", 0}.run)
	b.Run("bots-at-once", load{"/api/state", 0}.run)
}

func (l load) run(b *testing.B) {
	s := startServe(b, b.TempDir(), "--numbers", "2")
	players := make([]*servertest.Client, loadPlayers)
	for i := range players {
		players[i] = s.host.Join(s.Code, fmt.Sprint("Student ", i))
	}
	go followAsHost(servertest.New(b, s.URL, s.HostToken))

	var worst loadTimes
	for round := 1; b.Loop(); round++ {
		times := l.playRound(b, s, players, round)
		worst = loadTimes{max(worst.all, times.all), max(worst.p99, times.p99), max(worst.result, times.result)}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(worst.all.Seconds()*1e3, "all-submitted-ms")
	b.ReportMetric(worst.p99.Seconds()*1e3, "p99-submit-ms")
	b.ReportMetric(worst.result.Seconds()*1e3, "all-told-ms")
	// Linux alone tells the peak. That of getrusage would count this process's too.
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	if _, peak, found := strings.Cut(string(status), "VmHWM:"); found {
		kibibytes, _ := strconv.ParseFloat(strings.Fields(peak)[0], 64)
		b.ReportMetric(kibibytes*1024/1e6, "server-MB")
	}
}

type loadTimes struct{ all, p99, result time.Duration }

func (l load) playRound(b *testing.B, s *classServer, players []*servertest.Client, round int) (times loadTimes) {
	var told, submitted sync.WaitGroup
	news, version := fmt.Appendf(nil, `"round":%d,`, round+1), players[0].State().Version
	for _, p := range players {
		listener := servertest.New(b, s.URL, p.Token)
		defer listener.Disconnect()
		told.Go(func() {
			if reply := listener.Get(l.path + "?after=" + version); !bytes.Contains(reply.Body, news) {
				b.Errorf("no result: %d %.200s", reply.Status, reply.Body)
			}
		})
	}
	time.Sleep(time.Second) // for them to connect

	start, latencies := time.Now(), make([]time.Duration, len(players))
	for i, p := range players {
		submitted.Go(func() {
			// Latency counts from when the request was due, however late it was sent.
			due := start.Add(l.spread * time.Duration(i) / loadPlayers)
			time.Sleep(time.Until(due))
			if reply := p.Submit(round, fmt.Sprint(1+i%97, ".", i), "12.5"); reply.Status != http.StatusOK {
				b.Errorf("not accepted: %d %s", reply.Status, reply.Body)
			}
			latencies[i] = time.Since(due)
		})
	}
	submitted.Wait()
	slices.Sort(latencies)
	times.all, times.p99 = time.Since(start), latencies[len(latencies)*99/100]

	start = time.Now()
	s.host.Close(round).OK()
	told.Wait()
	times.result = time.Since(start)
	if scored := len(s.host.State().Last.Players); scored != len(players) {
		b.Errorf("round %d holds %d of %d submissions", round, scored, len(players))
	}
	return times
}

// followAsHost asks for what the projected page does, at its pace, until the server stops.
func followAsHost(host *servertest.Client) {
	var view struct{ Version string }
	for {
		reply := host.Get("/parts/host?after=" + view.Version)
		if json.NewDecoder(bytes.NewReader(reply.Body)).Decode(&view) != nil {
			return
		}
		time.Sleep(150 * time.Millisecond)
	}
}
