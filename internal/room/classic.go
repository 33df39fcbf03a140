package room

var classicSpec = modeSpec{new: func() mode { return &classic{} }, quorum: 1, takesWritten: true}

// classic has everyone take turns against one stock of chances.
type classic struct{ turns }

func (c *classic) clone() mode { return c }
