package server

import (
	"fmt"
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

var inviteLink = regexp.MustCompile(`^https?://[!-~]{1,200}/r/[A-Za-z0-9]{1,16}$`)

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
	if refusal := s.gate.QR(s.clientAddr(r)); refusal != nil {
		time.Sleep(pausePerRefusedQR)
		writeJSON(w, http.StatusTooManyRequests, rateNotice(w, refusal))
		return
	}
	// One at a time, so that drawing takes one core at most, however many ask.
	s.drawing <- struct{}{}
	image, err := drawQR(link)
	<-s.drawing
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Cache-Control", "private, max-age=86400")
	fmt.Fprint(w, image)
}

func drawQR(link string) (svg string, _ error) {
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return "", err
	}
	var dark strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&dark, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path d="%[2]s"/></svg>`, code.Size+2*quietZone, &dark), nil
}
