# Each group has the skins that a face with one of its names is likeliest to have. No name may be here twice.
- skin: [porcelain, fair]
  feminine: [Peggy, Lorna, Connie, Maureen, Gail, Joyce, Trudy, Hazel, Noreen, Bonnie, Shirley, Faye]
  masculine: [Dale, Russ, Warren, Clyde, Neil, Hank, Floyd, Gordon, Boyd, Vince, Emmett, Lloyd]
  family: [Haskell, Dunphy, Albright, McCready, Voss, Tierney, Rudd, Gantry, Shaw, Pickett, Ingram, Yeager]

- skin: [porcelain, fair, sand]
  feminine: [Greta, Wanda, Ingrid, Stella, Marta, Lois, Vera, Judith, Nadine, Thelma, Elsa, Paulette]
  masculine: [Stan, Anders, Milo, Conrad, Lenny, Otto, Felix, Arne, Casimir, Saul, Rudy, Emil]
  family:
    [Novak, Halvorsen, Brandt, Zielinski, Ostrow, Kessler, Dvorak, Sandberg, Lasky, Feld, Jansen, Wojcik]

- skin: [sand, olive]
  feminine: [Gina, Rita, Thea, Carmela, Nina, Daphne, Lena, Angie, Renata, Sophia, Vivian, Zoe]
  masculine: [Sal, Dom, Nick, Enzo, Gino, Costa, Frank, Paulie, Leo, Tony, Marco, Stavros]
  family: [Russo, Pappas, DeLuca, Santoro, Kostas, Bellini, Amato, Galanis, Tedesco, Fiore, Manos, Carbone]

- skin: [olive, tan, bronze]
  feminine: [Inez, Pilar, Rosa, Lupe, Celia, Dolores, Alma, Yolanda, Graciela, Teresa, Luz, Ximena]
  masculine: [Ramon, Hector, Ruben, Ernesto, Manny, Julio, Ignacio, Beto, Rafael, Oscar, Cruz, Arturo]
  family:
    [Salazar, Quintero, Ybarra, Montoya, Reyes, Cardenas, Lucero, Archuleta, Baca, Trujillo, Navarro, Esparza]

- skin: [brown, umber, ebony]
  feminine: [Loretta, Odette, Bernice, Claudia, Yvonne, Roberta, Geneva, Maxine, Althea, Corinne, Willa, Etta]
  masculine: [Curtis, Otis, Marcus, Leon, Calvin, Wendell, Isaiah, Percy, Clarence, Desmond, Roscoe, Julius]
  family:
    [
      Gaines,
      Whitfield,
      Tolbert,
      Freeman,
      Mabry,
      Baptiste,
      Dupree,
      Coles,
      Hairston,
      Lattimore,
      Pettway,
      Rucker,
    ]

- skin: [bronze, brown, umber]
  feminine: [Monique, Delphine, Pearl, Ida, Simone, Eunice, Camille, Opal, Josette, Naomi, Lenore, Cora]
  masculine: [Andre, Earl, Lionel, Reggie, Virgil, Cedric, Winston, Homer, Alvin, Thaddeus, Luther, Grady]
  family:
    [
      Okafor,
      Beaumont,
      Sayers,
      Toussaint,
      Merriweather,
      Prescott,
      Ellery,
      Battle,
      Fontenot,
      Greer,
      Honore,
      Mosley,
    ]

- skin: [porcelain, sand, olive]
  feminine: [Grace, Amy, Keiko, Mei, Helen, Sumi, Doris, Lily, Irma, Joy, Nancy, Yuki]
  masculine: [Ken, Henry, Glenn, Victor, Roy, Wesley, Tad, Alan, Dennis, Hiro, Eugene, Ray]
  family: [Tanaka, Wong, Park, Fujii, Chen, Hayashi, Kwan, Lim, Mori, Yee, Okada, Cho]

- skin: [tan, bronze, brown]
  feminine: [Anita, Leela, Farah, Meena, Samira, Nisha, Uma, Rana, Kamala, Salma, Tara, Indira]
  masculine: [Ravi, Omar, Anil, Samir, Dev, Karim, Vijay, Tariq, Nikhil, Yusuf, Arun, Jamil]
  family: [Mehta, Rahman, Nair, Sethi, Malik, Rao, Kapoor, Aziz, Desai, Qureshi, Bose, Pillai]
