package room

var classicSpec = modeSpec{new: func() mode { return &classic{} }, format: 1, quorum: 1}

// classic has everyone take turns against one stock of chances.
type classic struct{ turns }

func (c *classic) clone() mode { return c }
