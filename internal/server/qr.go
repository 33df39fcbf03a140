package server

import (
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"

	"rsc.io/qr"

	"hangmand/internal/wire"
)

// quietZone is the blank border that scanners need, in modules.
const quietZone = 4

// pausePerRefusedQR keeps a client that ignores refusals from asking at full speed.
const pausePerRefusedQR = time.Second

// maxPrivateLink is more than the longest link to another device.
const maxPrivateLink = 1000

var (
	inviteLink  = regexp.MustCompile(`^https?://[!-~]{1,200}/r/[A-Za-z0-9]{1,16}$`)
	privateLink = regexp.MustCompile(`^https?://[!-~]+#player=[!-~]+$`)
)

// qr draws an invite link. The page gives the link, since behind a proxy only
// the page knows it.
func (s *Server) qr(w http.ResponseWriter, r *http.Request) {
	link := r.URL.Query().Get("link")
	if !inviteLink.MatchString(link) {
		writeJSON(w, http.StatusBadRequest, wire.Notice{
			Code: string(wire.BadRequest), Message: "link must be an invite link, such as https://example.org/r/KQ7MX9D2.",
		})
		return
	}
	drawing, ok := s.drawWithinLimits(w, r, link)
	if !ok {
		return
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Cache-Control", "private, max-age=86400")
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path d="%[2]s"/></svg>`, drawing.Size, drawing.Path)
}

// privateQR draws the link to a player's other device. That holds their secret, so it
// comes as the request's body, which no proxy logs and no cache keeps.
func (s *Server) privateQR(w http.ResponseWriter, r *http.Request) {
	link, err := io.ReadAll(io.LimitReader(r.Body, maxPrivateLink+1))
	if err != nil || len(link) > maxPrivateLink || !privateLink.Match(link) {
		writeJSON(w, http.StatusBadRequest, wire.Notice{
			Code: string(wire.BadRequest), Message: "The body must be a link to another device, of at most 1,000 bytes.",
		})
		return
	}
	if drawing, ok := s.drawWithinLimits(w, r, string(link)); ok {
		writeJSON(w, http.StatusOK, drawing)
	}
}

// drawWithinLimits has answered the request if it reports false.
func (s *Server) drawWithinLimits(w http.ResponseWriter, r *http.Request, link string) (wire.QRCode, bool) {
	if refusal := s.gate.QR(s.clientAddr(r), len(link)); refusal != nil {
		time.Sleep(pausePerRefusedQR)
		writeJSON(w, http.StatusTooManyRequests, rateNotice(w, refusal))
		return wire.QRCode{}, false
	}
	// One at a time, so that drawing takes one core at most, however many ask.
	s.drawing <- struct{}{}
	drawing, err := drawQR(link)
	<-s.drawing
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
	return drawing, err == nil
}

func drawQR(link string) (wire.QRCode, error) {
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return wire.QRCode{}, err
	}
	var dark strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	return wire.QRCode{Size: code.Size + 2*quietZone, Path: dark.String()}, nil
}
